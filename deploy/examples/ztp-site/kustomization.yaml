# An edge site's SR-IOV networking, from an empty cluster. See docs/manifests.md.
#   kubectl kustomize . | olmwave lint -
#   kubectl apply -k .
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- rbac.yaml
- rollout.yaml
configMapGenerator:
- name: site-config
  namespace: olmwave
  options:
    # The rollout names this ConfigMap, and follows changes to it.
    disableNameSuffixHash: true
  files:
  - manifests/catalog.yaml
  - manifests/sriov-operator.yaml
  - manifests/sriov-config.yaml
  - manifests/fronthaul.yaml
  - manifests/nodes-configured.yaml
