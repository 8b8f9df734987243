# The alerts of olmwave hub. After a change, run make generate: the PrometheusRule and the chart are made from this file.
# keep_firing_for bridges a change of leader, during which no replica reports on fleets.
groups:
- name: olmwave-hub
  rules:
  - alert: OlmwaveFleetStalled
    expr: max without (instance, pod, severity) (olmwave_fleet_findings{severity="error"})
    for: 5m
    keep_firing_for: 2m
    labels:
      severity: warning
    annotations:
      summary: A fleet's rollout has stopped.
      description: >-
        Fleet {{ $labels.fleet }} is stalled by {{ $labels.reason }}.
        Run olmwave fleet status {{ $labels.fleet }} for the clusters, the root cause and its remedy.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavefleetstalled
  - alert: OlmwaveFleetClustersLeftBehind
    expr: |-
      max without (instance, pod) (sum without (stage, state) (olmwave_fleet_clusters{state=~"Failed|Blocked"})) > 0
      unless on (fleet) olmwave_fleet_info{phase="Stalled"}
    for: 30m
    keep_firing_for: 2m
    labels:
      severity: info
    annotations:
      summary: A fleet goes on without some of its clusters.
      description: >-
        Fleet {{ $labels.fleet }} has {{ $value }} failed or blocked clusters, which do not stop it.
        Run olmwave fleet status {{ $labels.fleet }} to see which.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavefleetclustersleftbehind
  - alert: OlmwaveHubDown
    expr: absent(olmwave_hub_leader == 1)
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: No olmwave hub is leading.
      description: >-
        No replica that Prometheus can scrape holds the lease. Clusters that have started go on, but no other starts, and no failure is reported.
      runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavehubdown
