# Required: the image that make image pushed, by tag or digest.
image: ""
imagePullSecrets: []

# Installs olmwave hub in place of the daemon, as deploy/overlays/hub does. Of the switches
# below, it takes serviceMonitor and prometheusRule. For both on one cluster, make two releases.
hub: false

replicas: 2
resources:
  requests:
    cpu: 10m
    memory: 96Mi
  limits:
    memory: 512Mi
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
priorityClassName: ""
# More flags for olmwave run or olmwave hub.
extraArgs: []
# More cluster-wide rules for the daemon, such as reading the kinds that a rollout names.
extraRules: []

# The Prometheus that is asked the queries of gates. On OpenShift, set thanosQuerier instead.
prometheus:
  url: ""
  # A Secret whose key token is sent to it, and a ConfigMap whose key ca.crt verifies it. Both need an https URL.
  tokenSecret: ""
  caConfigMap: ""

# deploy/validating-policies, which is left out before Kubernetes 1.30.
validatingPolicies: true

# Each of these is the component of that name in deploy/components.
admissionPolicy: false
metricsTLS: false
networkPolicy: false
prometheusRule: false
removeWebhooks: false
repairs: false
# The right to hand Policies to ACM's controller, which runs them as cluster-admin.
policies: false
serviceMonitor: false
thanosQuerier: false
workAgent: false

# The same as deploy/overlays/openshift. It implies metricsTLS, networkPolicy, prometheusRule and serviceMonitor.
openshift: false
# With openshift, the same as deploy/overlays/openshift-user-workload instead.
userWorkloadMonitoring: false
