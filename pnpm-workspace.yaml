packages:
  - apps/*
  - packages/*

# pnpm installs by itself on first use, so a fresh clone needs no set-up step.
verifyDepsBeforeRun: install
# No dependency needs an install script or a compiler.
ignoreScripts: true
engineStrict: true
updateNotifier: false
