packages:
  - packages/*
  - examples
engineStrict: true
# An install from git leaves npm's node_modules here, and there is no terminal to ask in.
confirmModulesPurge: false
ignoredBuiltDependencies:
  - esbuild
