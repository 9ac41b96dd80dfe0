# One server on each node that is labelled darkroom-server=true, on that node's own port.
# There is no Service: a room lives in one process, so its players must reach that very node.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: darkroom-server
  labels:
    app.kubernetes.io/name: darkroom-server
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: darkroom-server
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: darkroom-server
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9417"
    spec:
      nodeSelector:
        darkroom-server: "true"
      automountServiceAccountToken: false
      # A Service called darkroom would otherwise set DARKROOM_PORT.
      enableServiceLinks: false
      # A little longer than the drain.
      terminationGracePeriodSeconds: 610
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: server
          # Build it from the Dockerfile beside this file, push it, and name it here.
          image: darkroom-server:1.1.0
          ports:
            - name: game
              protocol: UDP
              containerPort: 28417
              hostPort: 28417
            - name: web
              protocol: TCP
              containerPort: 28417
              hostPort: 28417
            - name: metrics
              containerPort: 9417
          env:
            # Invites name this, and also the address by which the room's host came.
            - name: DARKROOM_PUBLIC_ADDRESS
              valueFrom:
                fieldRef:
                  fieldPath: status.hostIP
            - name: DARKROOM_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: darkroom-server
                  key: password
                  optional: true
            - name: DARKROOM_METRICS_PORT
              value: "9417"
            - name: DARKROOM_DRAIN_SECONDS
              value: "600"
            - name: DARKROOM_LOG_FORMAT
              value: json
          readinessProbe:
            httpGet:
              path: /healthz
              port: metrics
            periodSeconds: 5
          livenessProbe:
            exec:
              command: [darkroom-server, status]
            periodSeconds: 30
            timeoutSeconds: 5
          # No limit on CPU: a throttled server stalls every room at once.
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
            limits:
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
