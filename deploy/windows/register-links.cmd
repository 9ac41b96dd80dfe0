@echo off
rem Makes darkroom:// links open the game in this folder, for the current user alone.
setlocal
set key=HKCU\Software\Classes\darkroom
rem reg takes \" for a quote, but cmd does not: the caret keeps the path inside cmd's own quotes.
reg add %key% /f /ve /d "URL:Darkroom invite" >nul || goto failed
reg add %key% /f /v "URL Protocol" /d "" >nul || goto failed
reg add %key%\shell\open\command /f /ve /d ^"\"%~dp0darkroom.exe\" -- \"%%1\"^" >nul || goto failed
echo Invites now open Darkroom. If you move this folder, run this again.
pause
exit /b 0

:failed
echo The links could not be registered. You can still paste an invite into the game.
pause
exit /b 1
