# Needs a Secret named postern; see docs/operations.md. Then: kubectl apply -k infra/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - api.yaml
  - worker.yaml
  - watcher.yaml

patches:
  - path: every-role.yaml
    target:
      kind: Deployment

labels:
  - pairs:
      app.kubernetes.io/name: postern
    includeSelectors: true

images:
  - name: postern
    newName: registry.example.com/postern
    newTag: 0.1.0

configMapGenerator:
  - name: postern
    literals:
      - DOMAIN=agents.example.com
      - PUBLIC_URL=https://agents.example.com
      - WEBHOOKS_ENABLED=true
      - SMTP_LISTEN_PORT=2525
