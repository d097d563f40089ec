#!/bin/sh
# Double-click this file in the Finder to start the web app. It installs what it needs the first time.
cd "$(dirname "$0")" || exit 1
if ! command -v npm >/dev/null; then
  echo 'leadsieve needs Node.js. Install it from https://nodejs.org, then open this file again.'
  exit 1
fi
exec npm start --silent -- serve "$@"
