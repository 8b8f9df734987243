# Unit tests for promtool. Samples are a minute apart, and an entry without exp_alerts expects silence.
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
- name: a stall is one alert across a change of leader, and then resolves
  input_series:
  - series: olmwave_operator_stalled{instance="a",rollout="r",wave="2",namespace="s",package="client",reason="OperatorNotReady"}
    values: 1x4 stale
  - series: olmwave_operator_stalled{instance="b",rollout="r",wave="2",namespace="s",package="client",reason="OperatorNotReady"}
    values: _x6 1x3 stale
  - series: olmwave_operator_stalled{instance="a",rollout="r",reason="RolloutInvalid"}
    values: 1x20
  alert_rule_test:
  - {eval_time: 0m, alertname: OlmwaveUpgradeStalled}
  - eval_time: 6m
    alertname: OlmwaveUpgradeStalled
    exp_alerts:
    - exp_labels: {severity: warning, rollout: r, wave: 2, namespace: s, package: client, reason: OperatorNotReady}
      exp_annotations:
        summary: An operator upgrade is stuck.
        description: Rollout r is stalled by OperatorNotReady of client in s. Run olmwave status r for the root cause and its remedy.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwaveupgradestalled
  - {eval_time: 13m, alertname: OlmwaveUpgradeStalled}

- name: a parent waits for its dependency, and a neighbour is no parent
  input_series:
  - series: olmwave_operator_blocked{instance="a",rollout="r",namespace="s",package="odf",by="client",reason="OperatorNotReady",dependency="true"}
    values: 1x6 stale
  - series: olmwave_operator_blocked{instance="a",rollout="r",namespace="s",package="backup",by="client",reason="OperatorNotReady",dependency="false"}
    values: 1x20
  alert_rule_test:
  - {eval_time: 4m, alertname: OlmwaveDependencyStuck}
  - eval_time: 5m
    alertname: OlmwaveDependencyStuck
    exp_alerts:
    - exp_labels: {severity: warning, rollout: r, namespace: s, package: odf, by: client, reason: OperatorNotReady}
      exp_annotations:
        summary: An operator cannot be upgraded because of one that it depends on.
        description: odf in s waits for its dependency client, which has the finding OperatorNotReady.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedependencystuck
  - {eval_time: 10m, alertname: OlmwaveDependencyStuck}

- name: a wave passes its timeout
  input_series:
  - series: olmwave_wave_overdue{instance="a",rollout="r",wave="2"}
    values: 0x4 1x2 0x9
  alert_rule_test:
  - {eval_time: 4m, alertname: OlmwaveWaveOverdue}
  - eval_time: 6m
    alertname: OlmwaveWaveOverdue
    exp_alerts:
    - exp_labels: {severity: warning, rollout: r, wave: 2}
      exp_annotations:
        summary: A wave has taken longer than its timeout.
        description: Wave 2 of rollout r is overdue, and later waves wait for it.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavewaveoverdue
  - {eval_time: 11m, alertname: OlmwaveWaveOverdue}

- name: only an enforced rule that is in force and broken counts
  input_series:
  - series: olmwave_rollout_info{instance="a",rollout="r",mode="Enforce"}
    values: 1x20
  - series: olmwave_rollout_info{instance="a",rollout="trial",mode="Inform"}
    values: 1x20
  - series: olmwave_dormant_replicas{instance="a",rollout="r",namespace="s",package="client",state="Dormant"}
    values: 1x6 0x9
  - series: olmwave_dormant_replicas{instance="a",rollout="r",namespace="s",package="needed",state="Running"}
    values: 1x20
  - series: olmwave_dormant_replicas{instance="a",rollout="trial",namespace="s",package="client",state="Dormant"}
    values: 1x20
  alert_rule_test:
  - {eval_time: 4m, alertname: OlmwaveDormantOperatorRunning}
  - eval_time: 5m
    alertname: OlmwaveDormantOperatorRunning
    exp_alerts:
    - exp_labels: {severity: warning, rollout: r, namespace: s, package: client}
      exp_annotations:
        summary: An operator that must stay at zero replicas is running.
        description: Rollout r cannot keep client in s at zero replicas.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedormantoperatorrunning
  - {eval_time: 10m, alertname: OlmwaveDormantOperatorRunning}

- name: a repair is given up on
  input_series:
  - series: olmwave_findings{instance="a",rollout="r",namespace="s",package="db",severity="warning",reason="RepairsExhausted"}
    values: 1x2 stale
  - series: olmwave_findings{instance="a",rollout="r",severity="warning",reason="ApprovedElsewhere"}
    values: 1x20
  alert_rule_test:
  - {eval_time: 0m, alertname: OlmwaveRepairsExhausted}
  - eval_time: 1m
    alertname: OlmwaveRepairsExhausted
    exp_alerts:
    - exp_labels: {severity: warning, rollout: r, namespace: s, package: db}
      exp_annotations:
        summary: A repair did not help, and olmwave has stopped trying it.
        description: Rollout r has given up on a repair of db in s.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwaverepairsexhausted
  - {eval_time: 6m, alertname: OlmwaveRepairsExhausted}

- name: a rollout stays invalid
  input_series:
  - series: olmwave_findings{instance="a",rollout="r",severity="error",reason="RolloutInvalid"}
    values: 2x6 stale
  - series: olmwave_findings{instance="a",rollout="r",severity="warning",reason="ApprovedElsewhere"}
    values: 1x20
  alert_rule_test:
  - {eval_time: 4m, alertname: OlmwaveRolloutInvalid}
  - eval_time: 5m
    alertname: OlmwaveRolloutInvalid
    exp_alerts:
    - exp_labels: {severity: warning, rollout: r, reason: RolloutInvalid}
      exp_annotations:
        summary: A rollout cannot be carried out as it is written.
        description: Rollout r has the finding RolloutInvalid. Run olmwave status r for the edit that it needs.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwaverolloutinvalid
  - {eval_time: 10m, alertname: OlmwaveRolloutInvalid}

- name: only standbys are left, until one takes over
  input_series:
  - series: olmwave_leader{instance="a"}
    values: 1x2 stale
  - series: olmwave_leader{instance="b"}
    values: 0x9 1x5
  alert_rule_test:
  - {eval_time: 7m, alertname: OlmwaveDown}
  - eval_time: 8m
    alertname: OlmwaveDown
    exp_alerts:
    - exp_labels: {severity: critical}
      exp_annotations:
        summary: No olmwave daemon is leading.
        description: No replica that Prometheus can scrape holds the lease. Nothing is approved, and no stall is reported.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedown
  - {eval_time: 10m, alertname: OlmwaveDown}

- name: no daemon is left
  input_series:
  - series: olmwave_leader{instance="a"}
    values: 1x2 stale
  alert_rule_test:
  - {eval_time: 7m, alertname: OlmwaveDown}
  - eval_time: 8m
    alertname: OlmwaveDown
    exp_alerts:
    - exp_labels: {severity: critical}
      exp_annotations:
        summary: No olmwave daemon is leading.
        description: No replica that Prometheus can scrape holds the lease. Nothing is approved, and no stall is reported.
        runbook_url: https://github.com/olmwave/olmwave/blob/main/docs/alerts.md#olmwavedown
