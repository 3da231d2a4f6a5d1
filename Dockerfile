FROM python:3.13-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python -m venv /opt/coachline
COPY deploy/constraints.txt pyproject.toml README.md LICENSE ./
COPY bot bot
COPY coach coach
RUN /opt/coachline/bin/pip install --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /tmp coachline \
    && install --directory --owner coachline --group coachline --mode 0700 /data
COPY --from=build /opt/coachline /opt/coachline
ENV PATH=/opt/coachline/bin:$PATH COACHLINE_DATA=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["coachline", "healthcheck"]
ENTRYPOINT ["coachline"]
CMD ["serve"]
