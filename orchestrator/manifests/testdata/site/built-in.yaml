apiVersion: batch/v1
kind: CronJob
metadata:
  name: sweep
  namespace: radio
  annotations:
    ran.openshift.io/ztp-deploy-wave: "10"
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          containers:
          - name: sweep
            image: registry.example/sweep:1
            resources: {requests: {cpu: 0.5}}
