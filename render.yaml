# The demo on Render's free plan, which loses its state at every restart. docs/deployment.md says how to keep it.
services:
  - type: web
    name: hrdesk
    runtime: docker
    plan: free
    healthCheckPath: /healthz
    envVars:
      - key: GROQ_API_KEY # optional
        sync: false
      - key: GEMINI_API_KEY # optional
        sync: false
