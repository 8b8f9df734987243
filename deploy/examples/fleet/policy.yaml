# For ACM and TALM, without olmwave hub. The Policy delivers a rollout, and is compliant only when that very revision of it is complete.
# Change both revisions with every change to the spec. Bind the Policy to a Placement as you do any other.
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  name: logging
  namespace: edge
spec:
  disabled: false
  remediationAction: inform
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata:
        name: logging
      spec:
        remediationAction: inform
        severity: medium
        object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: olmwave.io/v1alpha1
            kind: OperatorRollout
            metadata:
              name: logging
              annotations: {olmwave.io/revision: release-7}
            spec:
              mode: Enforce
              operators:
              - {namespace: openshift-logging, package: cluster-logging, wave: 1, version: 6.0.1}
            status:
              revision: release-7
              conditions:
              - {type: Ready, status: "True"}
