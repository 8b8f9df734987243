{{- with .Values.extraRules }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-extra
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules: {{ toJson . }}
{{- end }}
