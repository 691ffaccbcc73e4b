@echo off
title Garbage
if not exist "%~dp0app\python.exe" goto zipped
echo Garbage is opening in your browser. Keep this window open while children play.
"%~dp0app\python.exe" -I -m kidsgarbage --open %*
if not errorlevel 1 exit /b 0
pause
exit /b 1

:zipped
echo Unzip the download first: right-click it, choose "Extract All", and start Garbage from the new folder.
pause
exit /b 1
