# Lets nothing in but scrapes from monitoring namespaces. Egress stays open, since the addresses
# of the API server, DNS and the catalogs differ from cluster to cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: olmwave
  namespace: olmwave
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: olmwave
  policyTypes: [Ingress]
  ingress:
  - ports:
    - port: metrics
      protocol: TCP
    from:
    - namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values: [monitoring, openshift-monitoring, openshift-user-workload-monitoring]
    - namespaceSelector:
        matchLabels:
          olmwave.io/scrape: "true"
