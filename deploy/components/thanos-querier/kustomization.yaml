# Has OpenShift's monitoring stack answer the queries of gates. Every pod there has both files.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- rbac.yaml
patches:
- target: {kind: Deployment, name: olmwave}
  patch: |-
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: "--prometheus-url=https://thanos-querier.openshift-monitoring.svc:9091"}
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --prometheus-token-file=/var/run/secrets/kubernetes.io/serviceaccount/token}
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --prometheus-ca-file=/var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt}
