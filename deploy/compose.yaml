name: coachline

services:
  coachline:
    build: ..
    image: coachline
    restart: unless-stopped
    # Optional: `docker compose run --rm coachline init` keeps the settings in the volume instead.
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    init: true
    # Running turns get 20 s to finish, and their replies a few more.
    stop_grace_period: 40s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
