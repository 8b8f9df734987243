# Refuses an InstallPlan with Automatic approval where a rollout enforces, as OLM makes one for a
# Subscription that was created Automatic. OLM tries again once olmwave has set that to Manual.
# The policy is fixed: the daemon writes only the ConfigMaps that it reads.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: olmwave-manual
spec:
  failurePolicy: Ignore
  paramKind:
    apiVersion: v1
    kind: ConfigMap
  matchConstraints:
    resourceRules:
    - apiGroups: [operators.coreos.com]
      apiVersions: [v1alpha1]
      resources: [installplans]
      operations: [CREATE]
  validations:
  - expression: 'object.spec.approval != "Automatic" || !has(params.data) || !(request.namespace in params.data)'
    messageExpression: |-
      "the OperatorRollout " + params.metadata.labels["olmwave.io/manual-for"] +
      " approves this namespace's plans, so a Subscription here must have installPlanApproval: Manual"
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: olmwave-manual
spec:
  policyName: olmwave-manual
  validationActions: [Deny]
  paramRef:
    namespace: olmwave
    selector:
      matchExpressions:
      - {key: olmwave.io/manual-for, operator: Exists}
    parameterNotFoundAction: Allow
