packages:
  - apps/*
  - packages/*

# pnpm installs by itself on first use, so a fresh clone needs no set-up step.
verifyDepsBeforeRun: install
# No dependency needs an install script or a compiler.
ignoreScripts: true
engineStrict: true
updateNotifier: false
# Installing from a git URL runs npm first, and its node_modules must give way without a question.
confirmModulesPurge: false
# Lets a script set a variable on Windows too.
shellEmulator: true
