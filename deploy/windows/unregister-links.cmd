@echo off
rem Undoes register-links.cmd.
reg delete HKCU\Software\Classes\darkroom /f >nul 2>&1
echo Invites no longer open Darkroom.
pause
