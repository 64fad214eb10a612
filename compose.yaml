# HR Desk on PostgreSQL. Copy .env.example to .env and set POSTGRES_PASSWORD; docs/deployment.md has the rest.
services:
  hrdesk:
    build: .
    env_file: .env
    environment:
      HRDESK_DATABASE_URL: postgresql://hrdesk@postgres/hrdesk
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      PORT: "7860"
    ports:
      - 127.0.0.1:7860:7860
    volumes:
      - workspace:/data
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: hrdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hrdesk]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  postgres:
  workspace:
