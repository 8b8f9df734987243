# olmwave hub, for a hub of Open Cluster Management. It needs nothing else of deploy/, and can run beside the daemon.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- namespace.yaml
- crd.yaml
- rbac.yaml
- deployment.yaml
