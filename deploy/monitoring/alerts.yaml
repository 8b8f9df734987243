# After a change, run make generate: the PrometheusRule and the chart are made from this file.
# keep_firing_for bridges a change of leader, during which no replica reports on rollouts.
# Where Prometheus forces its own namespace label, the operator's is exported_namespace.
groups:
- name: olmwave
  rules:
  - alert: OlmwaveUpgradeStalled
    expr: max without (instance, pod) (olmwave_operator_stalled{reason!~"RolloutInvalid|ManifestInvalid|WaveInvalid|WaveMissing|NamespaceConflict"})
    for: 1m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: An operator upgrade is stuck.
      description: >-
        Rollout {{ $labels.rollout }} is stalled by {{ $labels.reason }}{{ with $labels.package }} of {{ . }} in {{ or $labels.exported_namespace $labels.namespace }}{{ end }}.
        Run olmwave status {{ $labels.rollout }} for the root cause and its remedy.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwaveupgradestalled
  - alert: OlmwaveDependencyStuck
    expr: max without (instance, pod, dependency) (olmwave_operator_blocked{dependency="true"})
    for: 5m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: An operator cannot be upgraded because of one that it depends on.
      description: >-
        {{ $labels.package }} in {{ or $labels.exported_namespace $labels.namespace }} waits for its dependency {{ $labels.by }}, which has the finding {{ $labels.reason }}.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedependencystuck
  - alert: OlmwaveWaveOverdue
    expr: max without (instance, pod) (olmwave_wave_overdue) == 1
    for: 1m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: A wave has taken longer than its timeout.
      description: >-
        Wave {{ $labels.wave }} of rollout {{ $labels.rollout }} is overdue, and later waves wait for it.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavewaveoverdue
  - alert: OlmwaveDormantOperatorRunning
    expr: |-
      max without (instance, pod, state) (
        olmwave_dormant_replicas{state="Dormant"} > 0
        and on (instance, rollout) olmwave_rollout_info{mode="Enforce"}
      )
    for: 5m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: An operator that must stay at zero replicas is running.
      description: >-
        Rollout {{ $labels.rollout }} cannot keep {{ $labels.package }} in {{ or $labels.exported_namespace $labels.namespace }} at zero replicas.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedormantoperatorrunning
  - alert: OlmwaveRepairsExhausted
    expr: max without (instance, pod, reason, severity) (olmwave_findings{reason="RepairsExhausted"})
    for: 1m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: A repair did not help, and olmwave has stopped trying it.
      description: >-
        Rollout {{ $labels.rollout }} has given up on a repair{{ with $labels.package }} of {{ . }} in {{ or $labels.exported_namespace $labels.namespace }}{{ end }}.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwaverepairsexhausted
  - alert: OlmwaveRolloutInvalid
    expr: max without (instance, pod, severity) (olmwave_findings{reason=~"RolloutInvalid|ManifestInvalid|WaveInvalid|WaveMissing|NamespaceConflict"})
    for: 5m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: A rollout cannot be carried out as it is written.
      description: >-
        Rollout {{ $labels.rollout }} has the finding {{ $labels.reason }}.
        Run olmwave status {{ $labels.rollout }} for the edit that it needs.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwaverolloutinvalid
  - alert: OlmwaveDown
    expr: absent(olmwave_leader == 1)
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: No olmwave daemon is leading.
      description: >-
        No replica that Prometheus can scrape holds the lease. Nothing is approved, and no stall is reported.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedown
