packages:
  - apps/*
  - packages/*
  - infra
# Tests sit beside the code and boot the real roles, so `testing` and the roles depend on each other.
ignoreWorkspaceCycles: true
ignoredBuiltDependencies:
  - cpu-features
  - msgpackr-extract
  - protobufjs
  - ssh2
onlyBuiltDependencies:
  - esbuild
patchedDependencies:
  postgres@4.4.0: infra/patches/postgres@4.4.0.patch
savePrefix: ""
