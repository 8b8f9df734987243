apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: recordings
  namespace: radio
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 1Gi
