@echo off
title Garbage
if not exist "%~dp0app\python.exe" goto zipped
"%~dp0app\python.exe" -I -m kidsgarbage reset-pin %*
pause
exit /b

:zipped
echo Unzip the download first: right-click it, choose "Extract All", and open this from the new folder.
pause
exit /b 1
