packages:
  - apps/*
  - packages/*
  - infra
savePrefix: ""
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - cpu-features
  - msgpackr-extract
  - protobufjs
  - ssh2
# Tests sit beside the code and boot the real roles, so `testing` and the roles depend on each other.
ignoreWorkspaceCycles: true
