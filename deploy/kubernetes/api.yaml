# Answers calls.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: memorybank-api
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app: memorybank, role: api}
  template:
    metadata:
      labels: {app: memorybank, role: api}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
        # Istio's proxy must be up before the server, and outlast its drain.
        proxy.istio.io/config: |
          holdApplicationUntilProxyStarts: true
          terminationDrainDuration: 45s
    spec:
      terminationGracePeriodSeconds: 50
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
            matchLabels: {app: memorybank, role: api}
      containers:
        - name: memorybank
          image: memorybank
          args: [serve, --role=api, --drain-seconds=10]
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
  name: memorybank-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: memorybank, role: api}
---
apiVersion: v1
kind: Service
metadata:
  name: memorybank
spec:
  selector: {app: memorybank, role: api}
  ports:
    # A mesh reads the protocol from these, and then balances each call rather than each connection.
    - {name: grpc, appProtocol: grpc, port: 50051, targetPort: grpc}
    - {name: http, appProtocol: http, port: 8080, targetPort: http}
