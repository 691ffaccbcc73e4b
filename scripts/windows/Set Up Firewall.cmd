@echo off
title Garbage
set "PYTHON=%~dp0app\python.exe"
if not exist "%PYTHON%" goto zipped
rem A rule that blocks the program beats any that allows it, so those go first.
netsh advfirewall firewall delete rule name=all dir=in program="%PYTHON%" >nul
netsh advfirewall firewall add rule name="Garbage" dir=in action=allow protocol=TCP profile=any program="%PYTHON%" >nul
if errorlevel 1 goto refused
echo The firewall now lets tablets reach Garbage. Run this again if the folder is moved or upgraded.
pause
exit /b 0

:refused
echo The firewall was not changed. Right-click this file, and choose "Run as administrator".
pause
exit /b 1

:zipped
echo Unzip the download first: right-click it, choose "Extract All", and open this from the new folder.
pause
exit /b 1
