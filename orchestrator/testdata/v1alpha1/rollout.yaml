apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: platform}
spec:
  mode: Enforce
  paused: true
  steering: WhenNeeded
  stallAfter: 20m
  operators:
  - namespace: storage
    package: db
    wave: 0
    version: 2.1.x
    channels: [{name: v1}, {name: v2, when: cluster.version.minor >= 17}]
    followers: [disk]
    env: [ENGINE]
  adopt: {namespaceSelector: {matchLabels: {team: platform}}}
  dormant:
  - namespace: storage
    package: client
    versions: "<2.1"
    unless: [{apiVersion: example.com/v1, kind: Consumer, namespace: storage, name: one, expression: self.spec.enabled}]
    removeWebhooks: [client.example.com]
  manifests: [{configMap: site, force: true, values: {replicas: 3}}]
  gates: [{wave: 10, when: Before, apiVersion: apps/v1, kind: Deployment, selector: {matchLabels: {app: db}}}]
  values: {debug: false}
  flavor: upstream
  flavors: {upstream: {ENGINE: plain}}
  waves: [{wave: 0, soak: 10m, timeout: 1h30m, maxConcurrent: 2}]
  windows: [{schedule: 0 2 * * SAT, duration: 4h, timeZone: Europe/Berlin}]
  expedite: [{namespace: storage, package: db, reason: security fix, until: "2027-02-01T00:00:00Z"}]
  waivers: [{csv: db.v2.1.0, check: SelectorChanged, namespace: storage, reason: the Deployment is deleted first}]
  repairs: {enable: [RetryPlan], disable: [RetryUnpack]}
