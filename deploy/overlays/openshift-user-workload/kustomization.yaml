# The OpenShift overlay, with the metrics and alerts in the monitoring for user-defined projects instead.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- ../openshift
- scraper.yaml
patches:
- target: {kind: Namespace, name: olmwave}
  patch: |-
    - {op: remove, path: /metadata/labels/openshift.io~1cluster-monitoring}
- target: {name: olmwave-prometheus}
  patch: |-
    $patch: delete
    kind: Role
    metadata: {name: olmwave-prometheus}
# That Prometheus passes over a ServiceMonitor that names a file.
- target: {kind: ServiceMonitor, name: olmwave}
  patch: |-
    - {op: remove, path: /spec/endpoints/0/bearerTokenFile}
    - {op: remove, path: /spec/endpoints/0/tlsConfig/caFile}
    - {op: add, path: /spec/endpoints/0/authorization, value: {credentials: {name: olmwave-scraper, key: token}}}
    - {op: add, path: /spec/endpoints/0/tlsConfig/ca, value: {configMap: {name: openshift-service-ca.crt, key: service-ca.crt}}}
