# Settings and model keys come from a secret, which needs at least the database:
#   kubectl create secret generic memorybank --from-literal=MEMORYBANK_DATABASE_URL=postgresql://...
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - api.yaml
  - worker.yaml
images:
  - name: memorybank
    newName: your-registry/memorybank
    newTag: 0.1.0
