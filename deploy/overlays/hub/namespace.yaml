apiVersion: v1
kind: Namespace
metadata:
  name: olmwave-hub
  labels:
    pod-security.kubernetes.io/enforce: restricted
