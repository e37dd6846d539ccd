@rem See ../start.js.
@exit /b 1
