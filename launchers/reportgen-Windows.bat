@echo off
rem Double-click, or drop a data file or spec on it, to open the page; the first time, it sets everything up.
rem Arguments go to `reportgen open`. REPORTGEN_HOME chooses where the environment is kept.
chcp 65001 >nul
setlocal
for %%F in ("%~dp0..") do set "SOURCE_FOLDER=%%~fF"
if not defined REPORTGEN_HOME set "REPORTGEN_HOME=%LOCALAPPDATA%\reportgen"
set "MAMBA_ROOT_PREFIX=%REPORTGEN_HOME%\packages"
set "PREFIX=%REPORTGEN_HOME%\env"
set "PATH=%PREFIX%;%PREFIX%\Library\bin;%PATH%;%REPORTGEN_HOME%"
if not exist "%REPORTGEN_HOME%" mkdir "%REPORTGEN_HOME%"

where micromamba >nul 2>&1 && goto install
curl --fail --location --output "%REPORTGEN_HOME%\download" https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-win-64 || goto failed
move /y "%REPORTGEN_HOME%\download" "%REPORTGEN_HOME%\micromamba.exe" >nul || goto failed

:install
rem The stamp is written last, so an interrupted install starts again.
copy /y /b "%SOURCE_FOLDER%\environment.yml" + "%SOURCE_FOLDER%\pyproject.toml" "%REPORTGEN_HOME%\needs" >nul || goto failed
fc /b "%REPORTGEN_HOME%\needs" "%REPORTGEN_HOME%\installed" >nul 2>&1 && goto open
echo 正在安装 Python、Pango 和 reportgen。只有这一次需要联网，要等几分钟。
pushd "%SOURCE_FOLDER%"
call micromamba create --yes --prefix "%PREFIX%" --file environment.yml || goto failed
popd
copy /y "%REPORTGEN_HOME%\needs" "%REPORTGEN_HOME%\installed" >nul

:open
rem The folder's own code runs, so a newer download needs no second install.
set "PYTHONPATH=%SOURCE_FOLDER%"
set "WEASYPRINT_DLL_DIRECTORIES=%PREFIX%\Library\bin"
if "%~1"=="" goto open_documents
"%PREFIX%\python.exe" -P -m reportgen open %* || goto stopped
exit /b 0

:open_documents
if not exist "%USERPROFILE%\Documents\reportgen" mkdir "%USERPROFILE%\Documents\reportgen"
"%PREFIX%\python.exe" -P -m reportgen open "%USERPROFILE%\Documents\reportgen" || goto stopped
exit /b 0

:failed
echo 安装没有完成。请先把整个压缩包解压，检查网络后重新打开本文件；其他安装方法见 docs\install.md。

:stopped
if not defined CI pause
exit /b 1
