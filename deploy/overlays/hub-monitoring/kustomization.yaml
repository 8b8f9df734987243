# olmwave hub with its metrics and alerts, for the Prometheus Operator.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- ../hub
- monitor.yaml
- rule.yaml
