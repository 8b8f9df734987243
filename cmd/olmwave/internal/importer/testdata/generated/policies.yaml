# Policies in the shapes that a generator gives them.
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  namespace: sites
  name: operators
  annotations: {ran.openshift.io/ztp-deploy-wave: "2"}
spec:
  disabled: false
  remediationAction: inform
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: operators}
      spec:
        remediationAction: inform
        severity: low
        evaluationInterval: {compliant: 10m, noncompliant: 10s}
        namespaceSelector: {exclude: [kube-*], include: ['*']}
        object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: operators.coreos.com/v1alpha1
            kind: Subscription
            metadata: {namespace: radio, name: antenna}
            spec: {name: antenna, channel: stable, source: main, sourceNamespace: olm, installPlanApproval: Manual}
            status: {state: AtLatestKnown}
        - complianceType: mustnothave
          objectDefinition:
            apiVersion: batch/v1
            kind: Job
            metadata: {namespace: radio, name: warm-up}
---
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  namespace: sites
  name: settings
  annotations: {ran.openshift.io/ztp-deploy-wave: "10"}
spec:
  disabled: false
  remediationAction: inform
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: settings}
      spec:
        object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: example.com/v1
            kind: Antenna
            metadata: {namespace: radio, name: mast}
            spec:
              ports: '{{hub fromConfigMap "" "models" (printf "%s-ports" (index .ManagedClusterLabels "model")) | toInt hub}}'
              bands: '{{hub fromConfigMap "" "models" (printf "%s-bands" (index .ManagedClusterLabels "model")) | toLiteral hub}}'
              source:
              motto: 'none{{hub fromConfigMap "" "models" "small-motto" hub}}'
              config: |
                retention: 1h
                alerts: {{hub $to := index (lookup "cluster.open-cluster-management.io/v1" "ManagedCluster" "" .ManagedClusterName).metadata.annotations "alerts" hub}}{{hub if $to hub}}[{{hub $to hub}}]{{hub else hub}}[]{{hub end hub}}
---
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  namespace: sites
  name: pause
spec:
  disabled: false
  remediationAction: inform
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: pause}
      spec:
        object-templates-raw: |
          - complianceType: musthave
            objectDefinition:
              apiVersion: example.com/v1
              kind: Pool
              metadata: {name: edge}
              spec:
                paused: true
                nodes:
                {{- range (lookup "v1" "Node" "" "").items }}
                - {{ .metadata.name }}
                {{- end }}
---
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  namespace: sites
  name: settled
  annotations: {ran.openshift.io/soak-seconds: "30"}
spec:
  disabled: false
  remediationAction: inform
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: settled}
      spec:
        object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: example.com/v1
            kind: Pool
            metadata: {name: edge}
            status: {conditions: [{type: Updated, status: "True"}]}
