apiVersion: apps/v1
kind: Deployment
metadata:
  name: postern-worker
spec:
  replicas: 2
  selector:
    matchLabels: &labels
      app.kubernetes.io/component: worker
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: postern
          image: postern
          args: [worker]
