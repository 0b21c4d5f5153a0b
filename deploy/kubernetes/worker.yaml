# Fires timers and generates memories. Its ports serve only health and metrics.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: memorybank-worker
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app: memorybank, role: worker}
  template:
    metadata:
      labels: {app: memorybank, role: worker}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
        # Istio's proxy must be up before the server, and outlast its drain.
        proxy.istio.io/config: |
          holdApplicationUntilProxyStarts: true
          terminationDrainDuration: 25s
    spec:
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      enableServiceLinks: false # their variables would begin with MEMORYBANK_
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: memorybank, role: worker}
      containers:
        - name: memorybank
          image: memorybank
          args: [serve, --role=worker]
          envFrom:
            - secretRef: {name: memorybank}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: http, containerPort: 8080}
          startupProbe:
            grpc: {port: 50051, service: liveness}
            periodSeconds: 2
            failureThreshold: 300 # the ports open only after any migration
          livenessProbe:
            grpc: {port: 50051, service: liveness}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            grpc: {port: 50051}
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: {cpu: "1", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: cache, mountPath: /cache}
            - {name: tmp, mountPath: /tmp}
            - {name: home, mountPath: /home/memorybank}
      volumes:
        - {name: cache, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        - {name: home, emptyDir: {}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: memorybank-worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: memorybank, role: worker}
