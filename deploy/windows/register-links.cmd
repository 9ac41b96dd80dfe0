@echo off
rem Makes darkroom:// links open the game in this folder, for the current user alone.
setlocal
set key=HKCU\Software\Classes\darkroom
set "game=%~dp0darkroom.exe"
rem Expanded late, the path may hold characters that mean something to cmd.
setlocal EnableDelayedExpansion
reg add %key% /f /ve /d "URL:Darkroom invite" >nul
if errorlevel 1 goto failed
reg add %key% /f /v "URL Protocol" /d "" >nul
if errorlevel 1 goto failed
reg add %key%\shell\open\command /f /ve /d "\"!game!\" -- \"%%1\"" >nul
if errorlevel 1 goto failed
echo Invites now open Darkroom. If you move this folder, run this again.
pause
exit /b 0

:failed
echo The links could not be registered. You can still paste an invite into the game.
pause
exit /b 1
