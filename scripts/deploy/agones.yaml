# A fleet of servers, and an autoscaler that keeps two of them waiting for players.
# Set `image` to where you have pushed the image, and apply this in a cluster that has Agones.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: dogfight
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 27990
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          # A Service named dogfight would otherwise set DOGFIGHT_PORT.
          enableServiceLinks: false
          terminationGracePeriodSeconds: 5
          containers:
            - name: dogfight
              image: dogfight:latest
              imagePullPolicy: IfNotPresent
              env:
                - {name: DOGFIGHT_BOTS, value: "6"}
                - {name: DOGFIGHT_EMPTY_LIMIT, value: 2m}
                - {name: DOGFIGHT_LOG_FORMAT, value: json}
                - {name: DOGFIGHT_HTTP, value: "0.0.0.0:27991"}
              resources:
                requests: {cpu: 250m, memory: 64Mi}
                limits: {memory: 128Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
              volumeMounts:
                - {name: data, mountPath: /data}
          volumes:
            - {name: data, emptyDir: {}}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: dogfight
spec:
  fleetName: dogfight
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 50
