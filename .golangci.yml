version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - depguard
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
    depguard:
      rules:
        olm:
          list-mode: lax
          files: ["**/olm/*.go", "**/olm/**/*.go", "!**/e2e/**", "!$test"]
          deny:
          - {pkg: github.com/olmwave/olmwave/orchestrator, desc: olm knows nothing of rollouts}
        checks:
          list-mode: lax
          files: ["**/orchestrator/checks/**/*.go", "**/orchestrator/manifests/**/*.go", "**/orchestrator/manifests/*.go", "!$test"]
          deny:
          - {pkg: github.com/olmwave/olmwave/orchestrator/assess, desc: the stages call the checks}
          - {pkg: github.com/olmwave/olmwave/orchestrator/schedule, desc: the stages call the checks}
          - {pkg: github.com/olmwave/olmwave/orchestrator/act, desc: the stages call the checks}
          - {pkg: github.com/olmwave/olmwave/orchestrator/report, desc: the stages call the checks}
        assess:
          list-mode: lax
          files: ["**/orchestrator/assess/*.go"]
          deny:
          - {pkg: github.com/olmwave/olmwave/orchestrator/schedule, desc: it is a later stage}
          - {pkg: github.com/olmwave/olmwave/orchestrator/act, desc: it is a later stage}
          - {pkg: github.com/olmwave/olmwave/orchestrator/report, desc: it is a later stage}
        schedule:
          list-mode: lax
          files: ["**/orchestrator/schedule/*.go", "**/orchestrator/unit/*.go", "**/orchestrator/window/*.go", "**/orchestrator/api/**/*.go"]
          deny:
          - {pkg: github.com/olmwave/olmwave/orchestrator/act, desc: it is a later stage}
          - {pkg: github.com/olmwave/olmwave/orchestrator/report, desc: it is a later stage}
          - {pkg: github.com/olmwave/olmwave/olm, desc: scheduling knows nothing of OLM}
          - {pkg: github.com/olmwave/olmwave/orchestrator/assess, desc: it knows of OLM}
          - {pkg: github.com/olmwave/olmwave/orchestrator/decision, desc: it knows of OLM}
          - {pkg: github.com/olmwave/olmwave/orchestrator/status, desc: it knows of OLM}
          - {pkg: github.com/operator-framework, desc: scheduling knows nothing of OLM}
        act:
          list-mode: lax
          files: ["**/orchestrator/act/*.go"]
          deny:
          - {pkg: github.com/olmwave/olmwave/orchestrator/report, desc: it is a later stage}
        report:
          list-mode: lax
          files: ["**/orchestrator/report/*.go"]
          deny:
          - {pkg: github.com/olmwave/olmwave/olm/catalog, desc: the report finds no route}
        pure:
          list-mode: lax
          files: ["**/orchestrator/assess/*.go", "**/orchestrator/schedule/*.go", "**/orchestrator/act/*.go", "**/orchestrator/report/*.go", "**/orchestrator/fleet/*.go", "**/orchestrator/checks/**/*.go", "**/orchestrator/forecast/*.go", "**/olm/catalog/*.go"]
          deny:
          - {pkg: github.com/olmwave/olmwave/olm/cluster, desc: a decision is pure}
          - {pkg: k8s.io/client-go, desc: a decision is pure}
        judge:
          list-mode: lax
          files: ["**/orchestrator/simulation/judge/*.go"]
          deny:
          - {pkg: github.com/olmwave/olmwave/olm, desc: the judge shares no code with the daemon}
          - {pkg: github.com/olmwave/olmwave/orchestrator/assess, desc: the judge shares no code with the daemon}
          - {pkg: github.com/olmwave/olmwave/orchestrator/decision, desc: the judge shares no code with the daemon}
          - {pkg: github.com/olmwave/olmwave/orchestrator/schedule, desc: the judge shares no code with the daemon}
          - {pkg: github.com/olmwave/olmwave/orchestrator/act, desc: the judge shares no code with the daemon}
        yaml:
          list-mode: lax
          deny:
          - {pkg: go.yaml.in/yaml/v2, desc: use olm/yamldoc}
          - {pkg: gopkg.in/yaml, desc: use olm/yamldoc}
          - {pkg: k8s.io/apimachinery/pkg/util/yaml, desc: use olm/yamldoc}
          - {pkg: sigs.k8s.io/yaml/goyaml, desc: use olm/yamldoc}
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
