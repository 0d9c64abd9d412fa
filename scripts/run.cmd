@echo off
rem Runs the table on Windows, and can be double-clicked. Flags go to `companion serve`; any other
rem command can be named. After a failure it waits for a key, so that the message can be read.
setlocal
for %%F in ("%~dp0..") do set "root=%%~fF"
set "python=%root%\.venv\Scripts\python.exe"
set "stamp=%root%\.venv\installed-plain"
if not defined COMPANION_BROWSER set "COMPANION_BROWSER=true"

if not exist "%root%\pyproject.toml" goto unpack
if exist "%python%" goto install

rem A new Windows has a `python` that only points to the Store, so a real one must answer 42.
set "new_enough=import sys; sys.exit(42 if sys.version_info >= (3, 11) else 1)"
set "found=py -3"
%found% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="42" goto make
set "found=python"
%found% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="42" goto make
echo This needs Python 3.11 or later. Get it from https://www.python.org/downloads/
echo Install it, and then double-click this file again.
goto failed

:make
echo Setting up in .venv. The first time takes a minute or two, and needs the internet.
%found% -m venv "%root%\.venv"
if errorlevel 1 goto failed

:install
"%python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" "%root%\pyproject.toml" "%stamp%" 2>nul
if not errorlevel 1 goto run
"%python%" -m pip install --quiet --disable-pip-version-check --editable "%root%"
if errorlevel 1 goto failed
copy /y "%root%\pyproject.toml" "%stamp%" >nul

:run
set "command="
set "first=%~1-"
if "%first:~0,1%"=="-" set "command=serve"
"%python%" -m companion %command% %*
if errorlevel 1 goto failed
exit /b 0

:unpack
echo Unpack the whole folder first: right-click the ZIP file, and choose Extract All.

:failed
pause
exit /b 1
