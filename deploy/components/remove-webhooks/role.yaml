# Lets the daemon delete the webhook configurations that removeWebhooks names, and no others.
# The name here is that of ODF's client operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-remove-webhooks
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
  resourceNames: [subscription.ocs.openshift.io]
  verbs: [delete]
