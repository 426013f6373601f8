# Both pods take SMTP. One at a time watches IMAP.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: postern-watcher
spec:
  replicas: 2
  selector:
    matchLabels: &labels
      app.kubernetes.io/component: watcher
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: postern
          image: postern
          args: [watcher]
          ports:
            - name: smtp
              containerPort: 2525
---
# To take mail from the internet, make this a LoadBalancer with externalTrafficPolicy: Local,
# which keeps the sender's address for SPF.
apiVersion: v1
kind: Service
metadata:
  name: postern-smtp
spec:
  selector:
    app.kubernetes.io/component: watcher
  ports:
    - name: smtp
      port: 25
      targetPort: smtp
