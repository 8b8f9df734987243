# Unit tests for promtool. Samples are a minute apart, and an entry without exp_alerts expects silence.
rule_files: [fleet-alerts.yaml]
evaluation_interval: 1m
tests:
- name: a stall is one alert across a change of leader, and a warning is none
  input_series:
  - series: olmwave_fleet_findings{instance="a",fleet="edge/f",severity="error",reason="CatalogUnreachable"}
    values: 212x6 stale
  - series: olmwave_fleet_findings{instance="b",fleet="edge/f",severity="error",reason="CatalogUnreachable"}
    values: _x8 212x3 stale
  - series: olmwave_fleet_findings{instance="a",fleet="edge/f",severity="warning",reason="StageEmpty"}
    values: 1x20
  alert_rule_test:
  - {eval_time: 4m, alertname: OlmwaveFleetStalled}
  - eval_time: 8m
    alertname: OlmwaveFleetStalled
    exp_alerts:
    - exp_labels: {severity: warning, fleet: edge/f, reason: CatalogUnreachable}
      exp_annotations:
        summary: A fleet's rollout has stopped.
        description: Fleet edge/f is stalled by CatalogUnreachable. Run olmwave fleet status edge/f for the clusters, the root cause and its remedy.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavefleetstalled
  - {eval_time: 15m, alertname: OlmwaveFleetStalled}

- name: clusters within the budget are added up, and those of a stalled or healthy fleet are not
  input_series:
  - {series: 'olmwave_fleet_clusters{instance="a",fleet="edge/f",stage="one",state="Failed"}', values: 2x40}
  - {series: 'olmwave_fleet_clusters{instance="a",fleet="edge/f",stage="two",state="Blocked"}', values: 3x40}
  - {series: 'olmwave_fleet_clusters{instance="a",fleet="edge/f",stage="two",state="Done"}', values: 90x40}
  - {series: 'olmwave_fleet_info{instance="a",fleet="edge/f",phase="Complete"}', values: 1x40}
  - {series: 'olmwave_fleet_clusters{instance="a",fleet="edge/stalled",stage="one",state="Failed"}', values: 2x40}
  - {series: 'olmwave_fleet_info{instance="a",fleet="edge/stalled",phase="Stalled"}', values: 1x40}
  - {series: 'olmwave_fleet_clusters{instance="a",fleet="edge/healthy",stage="one",state="Failed"}', values: 0x40}
  alert_rule_test:
  - {eval_time: 29m, alertname: OlmwaveFleetClustersLeftBehind}
  - eval_time: 31m
    alertname: OlmwaveFleetClustersLeftBehind
    exp_alerts:
    - exp_labels: {severity: info, fleet: edge/f}
      exp_annotations:
        summary: A fleet goes on without some of its clusters.
        description: Fleet edge/f has 5 failed or blocked clusters, which do not stop it. Run olmwave fleet status edge/f to see which.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavefleetclustersleftbehind

- name: neither a standby nor a daemon stands in for a leading hub
  input_series:
  - {series: 'olmwave_hub_leader{instance="a"}', values: 1x2 stale}
  - {series: 'olmwave_hub_leader{instance="b"}', values: 0x20}
  - {series: 'olmwave_leader{instance="c"}', values: 1x20}
  alert_rule_test:
  - {eval_time: 6m, alertname: OlmwaveHubDown}
  - eval_time: 9m
    alertname: OlmwaveHubDown
    exp_alerts:
    - exp_labels: {severity: warning}
      exp_annotations:
        summary: No olmwave hub is leading.
        description: No replica that Prometheus can scrape holds the lease. Clusters that have started go on, but no other starts, and no failure is reported.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavehubdown
