# Leaves olmwave's holds without a phase. OLM would mark one Failed, since it supports no install mode, and
# one scrape of that fires the alert CsvAbnormalFailedOver2Min. With install modes it would be copied everywhere.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: olmwave-holds
spec:
  failurePolicy: Ignore
  matchConstraints:
    objectSelector:
      matchExpressions:
      - {key: olmwave.io/hold, operator: Exists}
    resourceRules:
    - apiGroups: [operators.coreos.com]
      apiVersions: [v1alpha1]
      resources: [clusterserviceversions/status]
      operations: [UPDATE]
  validations:
  - expression: "false"
    message: this CSV is a temporary hold of olmwave's, which runs nothing and has no status
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: olmwave-holds
spec:
  policyName: olmwave-holds
  validationActions: [Deny]
