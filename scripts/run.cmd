@echo off
rem Runs the table on Windows, and can be double-clicked. Flags go to `companion serve`; any other
rem command can be named. After a failure it waits for a key, so that the message can be read.
setlocal
for %%F in ("%~dp0..") do set "root=%%~fF"
if not defined COMPANION_BROWSER set "COMPANION_BROWSER=true"
if not exist "%root%\pyproject.toml" goto unpack

rem A new Windows has a `python` that only points to the Store, so a real one must answer 42.
set "new_enough=import sys; sys.exit(42 if sys.version_info >= (3, 11) else 1)"
set "python=py -3"
%python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="42" goto run
set "python=python"
%python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="42" goto run
rem winget puts Python here, and this window's PATH does not hear of it.
set python="%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
if exist %python% goto run

echo This needs Python 3.11 or later.
call winget --version >nul 2>nul
if errorlevel 1 goto download
set "answer=n"
set /p "answer=Install it now? Type y or n, and press Enter: "
if /i not "%answer:~0,1%"=="y" goto download
rem OpenCV has no wheel for Windows on ARM, which runs the x64 Python too.
call winget install --exact --id Python.Python.3.13 --source winget --scope user --architecture x64
if not exist %python% goto download

:run
%python% "%root%\scripts\set_up.py"
if errorlevel 1 goto failed
set "command="
set "first=%~1-"
if "%first:~0,1%"=="-" set "command=serve"
"%root%\.venv\Scripts\python.exe" "%root%\scripts\start.py" %command% %*
if errorlevel 1 goto failed
exit /b 0

:download
echo Get Python from https://www.python.org/downloads/ and then double-click this file again.
goto failed

:unpack
echo Unpack the whole folder first: right-click the ZIP file, and choose Extract All.

:failed
pause
exit /b 1
