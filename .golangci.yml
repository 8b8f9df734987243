version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - dupl
  - durationcheck
  - errname
  - errorlint
  - exhaustive
  - gocognit
  - gocritic
  - intrange
  - loggercheck
  - misspell
  - modernize
  - nilerr
  - nilnesserr
  - nolintlint
  - predeclared
  - revive
  - unconvert
  - unparam
  - usestdlibvars
  - usetesting
  - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
    - std-error-handling

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
  - gofmt
  - goimports
  settings:
    goimports:
      local-prefixes:
      - github.com/olmwave/olmwave
