@echo off
rem Double-click this file to start the web app. It installs what it needs the first time.
title leadsieve
pushd "%~dp0"
where /q npm
if errorlevel 1 (
  echo leadsieve needs Node.js. Install it from https://nodejs.org, then open this file again.
  pause
  exit /b 1
)
call npm start --silent -- serve %*
rem The window stays open, so that a message can be read.
if errorlevel 1 pause
