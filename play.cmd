@echo off
rem play [solarsystem23, supersonic2022 or solar-conquest] [options]: sets up what is missing, then plays.
rem Any other `liftoff` command works too, such as: play simulate supersonic2022
setlocal
set "PYTHON=py -3"
%PYTHON% -c "" >nul 2>&1 || set "PYTHON=python"
%PYTHON% -c "" >nul 2>&1 || goto no_python
%PYTHON% "%~dp0tools\bootstrap.py" %*
exit /b %errorlevel%

:no_python
echo Liftoff needs Python. Install it with: winget install Python.Python.3.14 1>&2
pause
exit /b 1
