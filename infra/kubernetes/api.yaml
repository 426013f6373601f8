apiVersion: apps/v1
kind: Deployment
metadata:
  name: postern-api
spec:
  replicas: 3
  selector:
    matchLabels: &labels
      app.kubernetes.io/component: api
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: postern
          image: postern
          args: [api]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
---
apiVersion: v1
kind: Service
metadata:
  name: postern-api
spec:
  selector:
    app.kubernetes.io/component: api
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: postern-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: api
